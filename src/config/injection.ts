// Nest injects by class, and these are not classes.
export const CONFIG = Symbol('Config');
export const DATABASE = Symbol('Database');
export const LOGGER = Symbol('Logger');
