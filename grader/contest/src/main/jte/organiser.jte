@import org.tilejudge.contest.service.MessageService
@param Page page
@param long waiting
@param long faults
@param long outdated
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.organise"), body = @`
<h1>${lang.text("contest.nav.organise")}</h1>
<h2>${lang.text("contest.organise.clock")}</h2>
@template.switches(page)
<p><a href="/board?wall">${lang.text("contest.board.projector")}</a> · <a href="/organiser/board">${lang.text("contest.organise.true-board")}</a></p>
<h2>${lang.text("contest.organise.announce")}</h2>
<form method="post" action="/organiser/announce">
  @template.sender(page)
  <label>${lang.text("contest.organise.announce-note")}
    <textarea id="announcement" name="text" rows="2" maxlength="${MessageService.MOST_CHARS}" required></textarea>
  </label>
  <p><button id="announce">${lang.text("contest.organise.announce")}</button></p>
</form>
@for(var announcement : page.announcements())
  <details class="test amend">
    <summary><span class="note">${page.time(announcement.time())}</span> ${org.tilejudge.support.Texts.clip(announcement.text())}</summary>
    <form method="post" action="/organiser/announce/${announcement.number()}">
      @template.sender(page)
      <textarea name="text" rows="2" maxlength="${MessageService.MOST_CHARS}" aria-label="${lang.text("contest.organise.correct")}">${"\n" + announcement.text()}</textarea>
      <p>
        <button name="action" value="correct">${lang.text("contest.organise.correct")}</button>
        <button name="action" value="withdraw" data-ask="${lang.text("contest.organise.confirm-withdraw")}">${lang.text("contest.organise.withdraw")}</button>
      </p>
    </form>
  </details>
@endfor
<h2>${lang.text("contest.organise.rejudge")}</h2>
<form method="post" action="/organiser/rejudge">
  @template.sender(page)
  <div id="queue" data-live>
    <p>${lang.text("contest.organise.waiting", waiting)}</p>
    @if(faults > 0)
      <p class="outcome bad">${lang.text("contest.organise.faults", faults)} <button name="scope" value="faults">${lang.text("contest.organise.rejudge-those")}</button></p>
    @endif
    @if(outdated > 0)
      <p class="outcome mixed">${lang.text("contest.organise.outdated", outdated)} <button name="scope" value="outdated">${lang.text("contest.organise.rejudge-those")}</button></p>
    @endif
  </div>
</form>
<form method="post" action="/organiser/rejudge" class="row">
  @template.sender(page)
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
<h2>ICPC Tools</h2>
<p>${lang.text("contest.organise.clics")} <a href="/api/contests/${page.context().id()}"><code>/api/contests/${page.context().id()}</code></a></p>
<p><a id="package" href="/organiser/package">${lang.text("contest.organise.package")}</a></p>
<p class="note">${lang.text("contest.organise.resolver-note")}</p>
`)
