@import java.util.List
@import org.tilejudge.contest.model.Entrant
@param Page page
@param List<Entrant> people
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.contestants"), body = @`
@if(!page.refresh())
<h1>${lang.text("contest.nav.contestants")}</h1>
<form method="post" action="/organiser/people" enctype="multipart/form-data" class="row">
  <label>${lang.text("contest.people.roster")} <input id="roster" type="file" name="roster" accept=".csv,.xlsx,.tsv,.txt" required></label>
  @template.encoding(page)
  <label class="tick"><input type="checkbox" name="renew"> ${lang.text("contest.people.renew")}</label>
  <button id="enrol" class="main">${lang.text("contest.people.make-codes")}</button>
</form>
<form method="post" action="/organiser/people" class="row">
  <label>${lang.text("contest.people.id")} <input name="id" maxlength="100" required></label>
  <label>${lang.text("contest.people.name")} <input name="name" maxlength="100"></label>
  <button>${lang.text("contest.people.add")}</button>
</form>
@if(!people.isEmpty())
  <div class="scroll">
    <table class="list">
      <thead><tr><th scope="col">${lang.text("contest.history.contestant")}</th><th scope="col">${lang.text("contest.people.status")}</th><td></td></tr></thead>
      <tbody>
        @for(var person : people)
          <tr id="p${person.number()}">
            <th scope="row"><a href="/organiser/submissions?of=${person.number()}"><bdi>${person.name()}</bdi></a> <bdi class="note">${person.id()}</bdi></th>
            <td>${person.admitted() ? lang.text("contest.people.has-code") : lang.text("contest.people.revoked")}@if(person.disqualified()) · <b>${lang.text("contest.people.disqualified")}</b>@endif</td>
            <td>
              <form method="post" action="/organiser/people/${person.number()}">
                <button name="action" value="new-code" data-ask="${lang.text("contest.people.confirm-revoke")}">${lang.text("contest.people.new-code")}</button>
                @if(person.admitted())<button name="action" value="revoke" data-ask="${lang.text("contest.people.confirm-revoke")}">${lang.text("contest.people.revoke")}</button>@endif
                @if(person.disqualified())
                  <button name="action" value="reinstate">${lang.text("contest.people.reinstate")}</button>
                @else
                  <button name="action" value="disqualify">${lang.text("contest.people.disqualify")}</button>
                @endif
              </form>
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
@endif
`)
