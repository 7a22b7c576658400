import { ApiSchema } from '@nestjs/swagger';

@ApiSchema({ name: 'NewWebhookSecret', description: 'The service chooses the secret, and takes no options.' })
export class NewSecretDto {}
