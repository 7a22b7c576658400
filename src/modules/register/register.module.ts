import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { RegisterController } from './register.controller.js';
import { RegisterRepository } from './register.repository.js';
import { RegisterService } from './register.service.js';
import { RegistrarService } from './registrar.service.js';

@Module({
  imports: [AuditModule, OutboxModule],
  controllers: [RegisterController],
  providers: [RegisterRepository, RegisterService, RegistrarService],
})
export class RegisterModule {}
