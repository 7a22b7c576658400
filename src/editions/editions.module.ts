import { Module } from '@nestjs/common';
import { EditionsController } from './editions.controller.js';
import { Editions } from './editions.js';

@Module({ controllers: [EditionsController], providers: [Editions], exports: [Editions] })
export class EditionsModule {}
