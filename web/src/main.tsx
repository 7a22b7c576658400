import '@fontsource/alfa-slab-one/latin-400.css';
import '@fontsource/jost/latin-400.css';
import '@fontsource/jost/latin-600.css';
import './styles/base.css';
import './styles/top.css';
import './styles/sheet.css';
import './styles/board.css';
import './styles/scenery.css';
import './styles/centre.css';
import './styles/pieces.css';
import './styles/table.css';
import './styles/question.css';
import './styles/accounts.css';
import './styles/papers.css';
import './styles/pages.css';
import './styles/learn.css';
import './styles/review.css';
import './styles/analysis.css';
import './styles/clubs.css';
import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ClubPage } from './clubs/club.js';
import { Clubs } from './clubs/clubs.js';
import { OpenClubLink } from './clubs/open-club-link.js';
import { LazyEditor } from './editor/lazy.js';
import { chooseLanguage, language, say } from './language.js';
import { HowToPlay } from './learn/guide.js';
import { GamePage, GameTabs } from './pages/game.js';
import { Games } from './pages/games.js';
import { Home } from './pages/home.js';
import { NewGame } from './pages/new-game.js';
import { OpenLink } from './pages/open-link.js';
import { CheckFile } from './review/audit.js';
import { useRoute, type Route } from './routes.js';

function Page({ path: [section, id, view = ''], token, member, forDevice }: Route): JSX.Element {
  if (section === 'new') return <NewGame key={id} atTable={id === 'table'} />;
  if (section === 'editor') return <LazyEditor />;
  if (section === 'check') return <CheckFile />;
  if (section === 'clubs' && !id) return <Clubs />;
  if (section === 'clubs' && id)
    return token ? (
      <OpenClubLink key={token} id={id} token={token} member={member} forDevice={forDevice} />
    ) : (
      <ClubPage key={id} id={id} />
    );
  if (section !== 'games') return <Home />;
  if (!id) return <Games />;
  return token ? <OpenLink id={id} token={token} /> : <GamePage key={`${id}/${view}`} id={id} view={view} />;
}

function App(): JSX.Element {
  const route = useRoute();
  const [section, id, view = ''] = route.path;
  const [spoken, setSpoken] = useState(language());
  const other = spoken === 'da' ? 'en' : 'da';
  useEffect(() => void (document.documentElement.lang = spoken), [spoken]);
  const switchLanguage = (): void => {
    chooseLanguage(other);
    setSpoken(other);
  };
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          Finans
        </a>
        {section === 'games' && id && <GameTabs id={id} view={view} />}
        <nav class="site" aria-label="Finans">
          <HowToPlay game={section === 'games' ? id : undefined} />
          <a class="wide-only" href="#/new">
            {say('New game', 'Nyt spil')}
          </a>
          <a href="#/games">{say('Games', 'Alle spil')}</a>
          <button type="button" lang={other} onClick={switchLanguage}>
            {say('Dansk', 'English')}
          </button>
        </nav>
      </header>
      <main>
        <Page {...route} />
      </main>
    </>
  );
}

render(<App />, document.getElementById('app') as HTMLElement);
