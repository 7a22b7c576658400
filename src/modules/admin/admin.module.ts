import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { Rebuilder } from './rebuilder.js';
import { AdminController } from './admin.controller.js';

@Module({ imports: [EditionsModule], controllers: [AdminController], providers: [Rebuilder] })
export class AdminModule {}
