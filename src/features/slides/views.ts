import './slides.css';
import './slide-parts.css';
import './slide-lab.css';
import './presenter.css';

export { present } from './present.tsx';
export { presenter } from './presenter.tsx';
