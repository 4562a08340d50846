@import org.tilejudge.contest.board.Scoreboard
@param Page page
@param Scoreboard board
<table class="board">
<thead><tr>
<th scope="col" class="rank">${page.say("Rank")}</th>
<th scope="col" class="name">${page.say("Contestant")}</th>
<th scope="col">${page.byScore() ? page.say("Points") : page.say("Solved")}</th>
<th scope="col">${page.byScore() ? page.say("Steps") : page.say("Penalty")}</th>
@for(var challenge : page.contest().challenges())<th scope="col" class="cell">${challenge.label()}</th>@endfor
</tr></thead>
<tbody>
@for(var row : board.rows())
!{var totals = row.totals();}
<tr id="row${row.entrant().number()}" class="${row.rank() == 0 ? "pace" : null}">
<td class="rank">@if(row.rank() > 0)${row.rank()}@endif</td>
<th scope="row" class="name"><bdi>${row.entrant().name()}</bdi>@if(row.rank() == 0) <small>${page.say("pace-setter")}</small>@endif</th>
<td class="total">${page.byScore() ? Page.points(totals.score()) : String.valueOf(totals.solved())}</td>
<td>@if(totals.solved() > 0)${page.byScore() ? Page.steps(totals.steps()) : String.valueOf(totals.penalty())}@endif</td>
@for(var cell : row.cells())
!{var best = cell.best();}
<td class="cell ${page.tone(cell)}${board.isFirst(cell) ? " first" : ""}">
@if(best != null && page.byScore())
<b>${Page.points(best.score())}</b><small>${cell.pending() > 0 ? page.say("{#0} pending", cell.pending()) : Page.steps(best.steps())}</small>
@elseif(best != null)
<b>@if(board.isFirst(cell))<abbr title="${page.say("first to solve")}">★</abbr> @endif${best.minute()}</b><small>${page.say("{#0} attempt(s)", cell.judged())}</small>
@elseif(cell.pending() > 0)
<b>?</b><small>@if(cell.judged() > 0)${cell.judged()} + @endif${page.say("{#0} pending", cell.pending())}</small>
@elseif(cell.judged() > 0)
<b>✗</b><small>${page.say("{#0} attempt(s)", cell.judged())}</small>
@endif
</td>
@endfor
</tr>
@endfor
</tbody>
</table>
