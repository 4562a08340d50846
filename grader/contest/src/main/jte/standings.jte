@import org.tilejudge.contest.board.Scoreboard
@param Page page
@param Scoreboard board
!{var lang = page.language();}
<table class="board ${page.density()}">
<thead><tr>
<th scope="col" class="rank">${lang.text("contest.board.rank")}</th>
<th scope="col" class="name">${lang.text("contest.history.contestant")}</th>
<th scope="col" class="sum">${page.byScore() ? lang.text("contest.history.points") : lang.text("contest.board.solved")}</th>
<th scope="col" class="sum">${page.byScore() ? lang.text("contest.history.steps") : lang.text("contest.board.penalty")}</th>
@for(var problem : page.contest().problems())<th scope="col" class="cell">${problem.label()}</th>@endfor
</tr></thead>
<tbody>
@for(var row : board.rows())
!{var totals = row.totals();}
<tr id="row${row.entrant().number()}" class="${row.rank() == 0 ? "pace" : null}">
<td class="rank">@if(row.rank() > 0)${row.rank()}@endif</td>
<th scope="row" class="name"><bdi>${row.entrant().name()}</bdi>@if(row.rank() == 0) <small>${lang.text("contest.board.pace-setter")}</small>@endif</th>
<td class="total">${page.byScore() ? Page.points(totals.score()) : String.valueOf(totals.solved())}</td>
<td>@if(totals.solved() > 0)${page.byScore() ? Page.steps(totals.steps()) : String.valueOf(totals.penalty())}@endif</td>
@for(var cell : row.cells())
!{var best = cell.best();}
<td class="cell ${page.tone(cell)}${board.isFirst(cell) ? " first" : ""}">
@if(best != null && page.byScore())
!{var points = Page.points(best.score());}
<b>${points.substring(0, points.indexOf('.'))}<span class="long">${points.substring(points.indexOf('.'))}</span></b>@if(cell.pending() > 0)@template.tally(lang.text("contest.board.pending", cell.pending()), "?")@else@template.tally(Page.steps(best.steps()), "")@endif
@elseif(best != null)
<b>@if(board.isFirst(cell))<abbr class="long" title="${lang.text("contest.board.first")}">★</abbr> @endif${best.minute()}</b>@if(cell.pending() > 0)@template.tally(lang.text("contest.board.pending", cell.pending()), "?")@else@template.tally(lang.text("contest.board.attempts", cell.judged()), String.valueOf(cell.judged()))@endif
@elseif(cell.pending() > 0)
<b>?</b>@template.tally((cell.judged() > 0 ? cell.judged() + " + " : "") + lang.text("contest.board.pending", cell.pending()), cell.judged() + "+" + cell.pending())
@elseif(cell.judged() > 0)
<b>✗</b>@template.tally(lang.text("contest.board.attempts", cell.judged()), String.valueOf(cell.judged()))
@endif
</td>
@endfor
</tr>
@endfor
</tbody>
</table>
