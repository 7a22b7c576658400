export const EXPORT_FORMAT = 1;
