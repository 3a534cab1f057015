/** Selects a lab that is starting or running, when other work would hold it up. */
export const BUSY_LAB = '[data-status="loading"], [data-status="running"]';
