@import org.tilejudge.contest.model.Schedule
@param Page page
@param long waiting
@param long faults
@param long outdated
!{var lang = page.language();}
!{var schedule = page.context().schedule();}
!{var phase = schedule.phase(page.context().now());}
@template.frame(page = page, title = lang.text("contest.nav.organise"), body = @`
<h1>${lang.text("contest.nav.organise")}</h1>
<h2>${lang.text("contest.organise.clock")}</h2>
<form id="switches" data-live method="post" action="/organiser/clock" class="row">
  @if(phase == Schedule.Phase.WAITING)
    <button name="action" value="start" class="main" data-ask="${lang.text("contest.organise.confirm-start")}">${lang.text("contest.organise.start")}</button>
  @elseif(schedule.frozenSince(page.context().now()).isPresent())
    <button name="action" value="thaw" data-ask="${lang.text("contest.organise.confirm-thaw")}">${lang.text("contest.organise.thaw")}</button>
  @elseif(phase == Schedule.Phase.RUNNING)
    <button name="action" value="freeze">${lang.text("contest.organise.freeze")}</button>
  @endif
  <p><a href="/board?wall">${lang.text("contest.board.projector")}</a> · <a href="/organiser/board">${lang.text("contest.organise.true-board")}</a></p>
</form>
<form method="post" action="/organiser/clock" class="row">
  <label>${lang.text("contest.organise.minutes")} <input name="minutes" type="number" value="15" required></label>
  <button name="action" value="extend">${lang.text("contest.organise.extend")}</button>
</form>
<h2>${lang.text("contest.organise.announce")}</h2>
<form method="post" action="/organiser/announce">
  <label>${lang.text("contest.organise.announce-note")}
    <textarea name="text" rows="2" maxlength="2000" required></textarea>
  </label>
  <p><button>${lang.text("contest.organise.announce")}</button></p>
</form>
<h2>${lang.text("contest.organise.rejudge")}</h2>
<form id="queue" data-live method="post" action="/organiser/rejudge">
  <p>${lang.text("contest.organise.waiting", waiting)}</p>
  @if(faults > 0)
    <p class="outcome bad">${lang.text("contest.organise.faults", faults)} <button name="scope" value="faults">${lang.text("contest.organise.rejudge-those")}</button></p>
  @endif
  @if(outdated > 0)
    <p class="outcome mixed">${lang.text("contest.organise.outdated", outdated)} <button name="scope" value="outdated">${lang.text("contest.organise.rejudge-those")}</button></p>
  @endif
</form>
<form method="post" action="/organiser/rejudge" class="row">
  <label>${lang.text("contest.history.problem")}
    <select name="which">@for(var problem : page.contest().problems())<option>${problem.label()}</option>@endfor</select>
  </label>
  <button name="scope" value="problem">${lang.text("contest.organise.rejudge-problem")}</button>
  <button name="scope" value="all" data-ask="${lang.text("contest.organise.confirm-rejudge-all")}">${lang.text("contest.organise.rejudge-all")}</button>
</form>
<h2>${lang.text("contest.organise.export")}</h2>
<ul>
  <li><a href="/organiser/export">${lang.text("contest.organise.export-all")}</a></li>
  @for(var problem : page.contest().problems())
    <li><a href="/organiser/export/${problem.label()}">${lang.text("contest.organise.export-class", problem.label())}</a></li>
  @endfor
</ul>
<p class="note">${lang.text("contest.organise.export-note")} <code>tilejudge grade class-${page.contest().problems().get(0).label()} --out report</code></p>
`)
