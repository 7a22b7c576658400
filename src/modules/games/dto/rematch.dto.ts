import { ApiSchema } from '@nestjs/swagger';

@ApiSchema({ name: 'NewRematch', description: 'A rematch has the options of the game before it, and takes none.' })
export class RematchDto {}
