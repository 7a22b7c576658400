import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../../http/caller.js';
import { Operation } from '../../../http/operation.decorator.js';
import type { Page } from '../../../http/paging.js';
import { CurrentClubAuth, type ClubAuth } from '../../auth/club-access.service.js';
import { CurrentClubRequest, type ClubRequest } from '../club-change.service.js';
import type { MemberView } from '../clubs.repository.js';
import { MemberChangeDto, NewMemberDto } from '../dto/bodies.dto.js';
import { MembersQuery, SeasonQuery } from '../dto/queries.dto.js';
import * as schemas from './members.schemas.js';
import { MembersService, type AddedMember, type MemberRecord } from './members.service.js';

@ApiTags('Clubs')
@Controller('v1/clubs/:id/members')
export class MembersController {
  constructor(private readonly members: MembersService) {}

  @Post()
  @Access('club-organiser')
  @Operation({
    id: 'addClubMember',
    summary: 'Add a member',
    description: 'The member’s token is shown only in this answer.',
    status: 201,
    answer: schemas.addedMember,
    location: ({ member }) => `/v1/clubs/${member.club}/members/${member.id}`,
    idempotency: { record: 'with-work', secret: true },
    errors: [409],
  })
  add(@CurrentClubRequest() request: ClubRequest, @Body() member: NewMemberDto): Promise<AddedMember> {
    return this.members.add(request, member);
  }

  @Get()
  @Access('club-reader')
  @Operation({
    id: 'listClubMembers',
    summary: 'List a club’s members',
    description: 'Without a token, only those who have played in a public game.',
    answer: schemas.memberPage,
    errors: [403],
  })
  list(
    @CurrentCaller() caller: Caller,
    @CurrentClubAuth() auth: ClubAuth,
    @Query() query: MembersQuery,
  ): Promise<Page<MemberView>> {
    return this.members.list(caller, auth, query);
  }

  @Get(':member')
  @Access('club-reader')
  @Operation({
    id: 'getClubMember',
    summary: 'Get a member, with the record against each opponent',
    answer: schemas.memberRecord,
  })
  get(
    @CurrentClubAuth() auth: ClubAuth,
    @Param('member') member: string,
    @Query() query: SeasonQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<MemberRecord> {
    return this.members.record(caller, auth, member, query);
  }

  @Patch(':member')
  @Access('club-organiser')
  @Operation({
    id: 'renameClubMember',
    summary: 'Rename a member',
    description: 'Every game shows the new name at once. No log changes, since the logs hold a pseudonym.',
    answer: schemas.member,
    idempotency: { record: 'with-work' },
  })
  rename(
    @CurrentClubRequest() request: ClubRequest,
    @Param('member') member: string,
    @Body() change: MemberChangeDto,
  ): Promise<MemberView> {
    return this.members.rename(request, member, change);
  }

  @Delete(':member')
  @Access('club-organiser')
  @Operation({
    id: 'forgetClubMember',
    summary: 'Forget a member',
    description:
      'Removes the name and the `ref` from the database, and ends the token. The member’s games and line in the table stay, under the pseudonym that the logs have.',
    status: 204,
    noContent: 'The person is forgotten.',
    idempotency: { record: 'with-work' },
  })
  forget(@CurrentClubRequest() request: ClubRequest, @Param('member') member: string): Promise<void> {
    return this.members.forget(request, member);
  }
}
