@import java.util.List
@import org.tilejudge.contest.model.Entrant
@param Page page
@param List<Entrant> people
@param List<SlipBatches.Batch> batches
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.contestants"), body = @`
<h1>${lang.text("contest.nav.contestants")}</h1>
<form method="post" action="/organiser/people" enctype="multipart/form-data" class="row">
  @template.sender(page)
  <label>${lang.text("contest.people.roster")} <input id="roster" type="file" name="roster" accept=".csv,.xlsx,.tsv,.txt" required></label>
  @template.encoding(page)
  <label class="tick"><input type="checkbox" name="renew" data-ask="${lang.text("contest.people.confirm-renew")}"> ${lang.text("contest.people.renew")}</label>
  <button id="enrol" class="main">${lang.text("contest.people.make-codes")}</button>
</form>
<form method="post" action="/organiser/people" class="row">
  @template.sender(page)
  <label>${lang.text("contest.people.id")} <input name="id" maxlength="100" required></label>
  <label>${lang.text("contest.people.name")} <input name="name" maxlength="100"></label>
  <button id="add">${lang.text("contest.people.add")}</button>
</form>
<ul id="batches" class="chips">
  @for(var batch : batches)
    @if(!batch.enrolled().codes().isEmpty())
      <li><a href="/organiser/codes/${batch.id()}">${lang.text("contest.people.batch", batch.enrolled().codes().size(), page.time(batch.made()))}</a></li>
    @endif
  @endfor
</ul>
<ul class="people">
  @for(var person : people)
    <li id="p${person.number()}">
      <div>
        <a href="/organiser/submissions?of=${person.number()}"><bdi>${person.name()}</bdi></a> <bdi class="note">${person.id()}</bdi><br>
        <span class="note">${person.admitted() ? lang.text("contest.people.has-code") : lang.text("contest.people.revoked")}@if(person.disqualified()) · <b>${lang.text("contest.people.disqualified")}</b>@endif</span>
      </div>
      <form method="post" action="/organiser/people/${person.number()}">
        @template.sender(page)
        <details>
          <summary>${lang.text("contest.people.rename")}</summary>
          <input name="name" maxlength="100" value="${person.name()}" aria-label="${lang.text("contest.people.name")}">
          <button name="action" value="rename">${lang.text("contest.people.rename")}</button>
        </details>
        <button name="action" value="new-code" data-ask="${person.admitted() ? lang.text("contest.people.confirm-revoke") : lang.text("contest.people.confirm-readmit")}">${lang.text("contest.people.new-code")}</button>
        @if(person.admitted())<button name="action" value="revoke" data-ask="${lang.text("contest.people.confirm-revoke")}">${lang.text("contest.people.revoke")}</button>@endif
        @if(person.disqualified())
          <button name="action" value="reinstate">${lang.text("contest.people.reinstate")}</button>
        @else
          <button name="action" value="disqualify">${lang.text("contest.people.disqualify")}</button>
        @endif
      </form>
    </li>
  @endfor
</ul>
`)
