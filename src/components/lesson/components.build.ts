import Because from './Because.astro';
import Code from './Code.astro';
import Elsewhere from './Elsewhere.astro';
import Figure from './Figure.astro';
import Flowchart from './Flowchart.astro';
import Term from './Term.astro';
import Link from './Link.astro';
import Listing from './Listing.astro';
import Original from './Original.astro';
import Play from './Play.astro';
import Predict from './Predict.astro';
import Same from './Same.astro';
import Step from './Step.astro';

/** What a lesson's MDX may use with no import, besides the lab's own components. */
export const lessonComponents = {
  ...{ Play, Step, Figure, Listing, Predict, Because, Flowchart, Original, Elsewhere, Same },
  a: Link,
  code: Code,
  strong: Term,
};
