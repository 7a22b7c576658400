import { Module } from '@nestjs/common';
import { AuthModule } from '../../auth/auth.module.js';
import { LimitsModule } from '../../limits/limits.module.js';
import { ClubsModule } from '../clubs.module.js';
import { MemberIndexService } from './member-index.service.js';
import { MembersController } from './members.controller.js';
import { MembersRepository } from './members.repository.js';
import { MembersService } from './members.service.js';

@Module({
  imports: [AuthModule, ClubsModule, LimitsModule],
  controllers: [MembersController],
  providers: [MemberIndexService, MembersRepository, MembersService],
})
export class MembersModule {}
