import type { Language, RuleId } from '../domain/index.js';

export interface RuleSummary {
  rule: RuleId;
  text: string;
}

/** They name no square and no sum, so that they hold in every edition. */
const SUMMARIES: Record<RuleId, [en: string, da: string]> = {
  G1: ['Who may take part', 'Hvem der kan være med'],
  G2: ['What the box holds', 'Hvad æsken rummer'],
  G3: ['Everybody starts with the same cash', 'Alle begynder med samme beløb'],
  G4: ['The dice move the piece', 'Terningerne flytter brikken'],
  G5: ['The course of a turn', 'En turs forløb'],
  G6: ['A visitor pays rent to the plot’s owner', 'Gæsten betaler leje til grundens ejer'],
  G7: ['The richest wins when the game ends', 'Den rigeste vinder, når spillet slutter'],
  G8: ['Effects on several players', 'Virkninger for flere spillere'],
  G9: ['Going out of the game', 'At udgå af spillet'],
  R1: ['The bank deals in cars', 'Banken handler med biler'],
  R2: ['Plots and shares are bought from the bank', 'Grunde og aktier købes af banken'],
  R3: ['Owners may build on their plots', 'Ejere må bygge på deres grunde'],
  R4: ['Bonds are bought when they are offered', 'Obligationer købes, når de udbydes'],
  R5: ['The bank buys back, and lends against plots', 'Banken køber tilbage og låner ud mod pant'],
  R6: ['A note is a loan that must be repaid', 'En veksel er et lån, der skal indfries'],
  R7: ['Deposits in the bank earn interest', 'Indskud i banken giver rente'],
  R8: ['News concerns everybody', 'Nyheder gælder alle'],
  R9: ['A tip must be obeyed', 'Et tip skal følges'],
  R10: ['Going to jail and getting out', 'At komme i fængsel og ud igen'],
  R11: ['Profit is paid by a throw of the dice', 'Overskud udbetales efter et terningslag'],
  R12: ['Good times can share a square’s gain', 'I gode tider kan et felt gavne alle'],
  R13: ['Drawn bonds win prizes', 'Udtrukne obligationer giver præmier'],
  R14: ['Whoever cannot pay is bankrupt', 'Den, der ikke kan betale, går fallit'],
  R15: ['Certain shares can force a sale', 'Visse aktier kan fremtvinge et salg'],
  S1: ['Players may form a syndicate', 'Spillere kan danne en sammenslutning'],
  S2: ['A syndicate chooses its director', 'En sammenslutning vælger sin direktør'],
  S3: ['Members pay the salary and pool their means', 'Medlemmerne betaler lønnen og lægger deres midler sammen'],
  S4: ['A new syndicate sends all pieces to the start', 'En ny sammenslutning sender alle brikker til start'],
  S5: ['The director handles the syndicate’s money', 'Direktøren råder over sammenslutningens penge'],
  S6: ['A syndicate is wound up and shared out', 'En sammenslutning opløses og deles'],
  S7: ['Members are liable for the syndicate’s debts', 'Medlemmerne hæfter for sammenslutningens gæld'],
  S8: ['A member’s part of the syndicate', 'Et medlems andel i sammenslutningen'],
  H: ['A house rule, or the banker’s decision', 'En husregel eller bankørens afgørelse'],
};

export function ruleSummaries(language: Language): RuleSummary[] {
  return Object.entries(SUMMARIES).map(([rule, [en, da]]) => ({ rule: rule as RuleId, text: { en, da }[language] }));
}
