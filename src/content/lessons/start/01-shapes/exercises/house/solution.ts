import {
  background,
  circle,
  rect,
  text,
} from '#kit/take-away/kit.ts';

background('skyblue');
circle(400, 70, 40, 'gold');
rect(0, 300, 480, 60, 'green');
rect(100, 180, 160, 120, 'tomato');
rect(160, 240, 40, 60, 'brown');
text('My house', 20, 20, 'navy', 30); // zh: '我的家'
