import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Feeds } from './feeds.js';
import { StreamController } from './stream.controller.js';

@Module({ imports: [GamesModule], controllers: [StreamController], providers: [Feeds], exports: [Feeds] })
export class LiveModule {}
