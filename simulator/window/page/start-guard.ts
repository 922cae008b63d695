// Runs before the page's own script, and apart from it, so that it can say why that failed.
// index.html has the words, and shows them by itself if no script runs at all.

function explain(cause: unknown): void {
  const card = document.getElementById('starting');
  const detail = document.getElementById('starting-cause');
  // The card goes with the game's first frame.
  if (card === null || detail === null || card.className === 'failed') return;
  card.className = 'failed';
  detail.textContent = String(cause);
}

// A script that cannot be fetched tells only its own element, so this listens on the way down.
addEventListener(
  'error',
  (event) => {
    if (event.target instanceof HTMLScriptElement) explain('Its script did not load.');
    else if (event.message) explain(event.message);
  },
  true,
);
addEventListener('unhandledrejection', (event) => explain(event.reason));
