import type { components } from '../generated/api.js';

export type { operations, paths } from '../generated/api.js';

/** Every schema of openapi.yaml, by name. */
export type Schemas = components['schemas'];

export type Action = Schemas['Action'];
export type Advice = Schemas['Advice'];
export type Chances = Schemas['Chances'];
export type Command = Schemas['Command'];
export type Edition = Schemas['StoredEdition'];
export type Game = Schemas['Game'];
export type GameEvent = Schemas['Event'];
export type Problem = Schemas['Problem'];
export type Review = Schemas['Review'];
export type Screen = Schemas['Screen'];
