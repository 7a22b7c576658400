import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverTime } from '../api.js';
import { Icon } from '../parts/icon.js';

export function asClock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}

export function Countdown({ until, label }: { until: string; label: string }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - serverTime()) / 1000));
  return (
    <span class="countdown" role="timer">
      <Icon name="clock" />
      {label} <b>{asClock(seconds)}</b>
    </span>
  );
}
