@import org.tilejudge.contest.board.Scoreboard
@param Page page
@param Scoreboard board
@param String table
@param boolean wall
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.scoreboard"), wall = wall, pace = 2000, body = @`
<h1>${lang.text("contest.nav.scoreboard")}</h1>
<div id="frozen" data-live="public" role="status">
  @if(board.freeze().isPresent())
    <p class="outcome news">${lang.text("contest.board.frozen", page.time(board.freeze().get()))}</p>
  @elseif(page.schedule().frozenSince(page.context().now()).isPresent())
    <p class="outcome bad">${lang.text("contest.board.not-frozen")}</p>
  @endif
</div>
<div id="standings" class="scroll" data-live="public" tabindex="0" role="region" aria-label="${lang.text("contest.nav.scoreboard")}">$unsafe{table}</div>
@template.rules(page)
<p class="note rules"><a href="/board?wall">${lang.text("contest.board.projector")}</a> · <a href="/api/scoreboard">CLICS JSON</a></p>
`)
