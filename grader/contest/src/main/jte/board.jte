@import org.tilejudge.contest.board.Scoreboard
@param Page page
@param Scoreboard board
@param String table
@param boolean wall
@template.frame(page = page, title = page.say("Scoreboard"), wall = wall, pace = 2000, body = @`
<h1>${page.say("Scoreboard")}</h1>
<div id="frozen" data-live role="status">
  @if(board.freeze().isPresent())
    <p class="outcome news">${page.say("The board is frozen. What arrived since {0} shows as pending.", page.time(board.freeze().get()))}</p>
  @elseif(page.venue().schedule().frozenSince(page.venue().now()).isPresent())
    <p class="outcome bad">${page.say("The public board is frozen, and this one isn't. Keep it off the projector.")}</p>
  @endif
</div>
<div id="standings" class="scroll" data-live tabindex="0" role="region" aria-label="${page.say("Scoreboard")}">$unsafe{table}</div>
@template.rules(page)
<p class="note rules"><a href="/board?wall">${page.say("For a projector")}</a> · <a href="/api/scoreboard">CLICS JSON</a></p>
`)
