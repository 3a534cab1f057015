// The offline edition's only script.
import { startRouter } from './router.ts';

import.meta.glob('/src/**/*.element.{ts,tsx}', { eager: true });
startRouter();
