@import java.util.List
@import org.tilejudge.contest.model.Entrant
@param Page page
@param List<Entrant> people
@template.frame(page = page, title = page.say("Contestants"), body = @`
@if(!page.refresh())
<h1>${page.say("Contestants")}</h1>
<form method="post" action="/organiser/people" enctype="multipart/form-data" class="row">
  <label>${page.say("A roster: CSV with the columns id and name")} <input id="roster" type="file" name="roster" accept=".csv,.tsv,.txt" required></label>
  @template.encoding(page)
  <label class="tick"><input type="checkbox" name="renew"> ${page.say("New codes also for those who are here already")}</label>
  <button id="enrol" class="main">${page.say("Make codes")}</button>
</form>
<form method="post" action="/organiser/people" class="row">
  <label>${page.say("One contestant's id")} <input name="id" maxlength="100" required></label>
  <label>${page.say("Name")} <input name="name" maxlength="100"></label>
  <button>${page.say("Add")}</button>
</form>
@if(!people.isEmpty())
  <div class="scroll">
    <table class="list">
      <thead><tr><th scope="col">${page.say("Contestant")}</th><th scope="col">${page.say("Status")}</th><td></td></tr></thead>
      <tbody>
        @for(var person : people)
          <tr id="p${person.number()}">
            <th scope="row"><a href="/organiser/submissions?of=${person.number()}"><bdi>${person.name()}</bdi></a> <bdi class="note">${person.id()}</bdi></th>
            <td>${person.admitted() ? page.say("has a code") : page.say("code revoked")}@if(person.disqualified()) · <b>${page.say("disqualified")}</b>@endif</td>
            <td>
              <form method="post" action="/organiser/people/${person.number()}">
                <button name="action" value="new-code" data-ask="${page.say("The old code will stop working. Go on?")}">${page.say("New code")}</button>
                @if(person.admitted())<button name="action" value="revoke" data-ask="${page.say("The old code will stop working. Go on?")}">${page.say("Revoke")}</button>@endif
                @if(person.disqualified())
                  <button name="action" value="reinstate">${page.say("Reinstate")}</button>
                @else
                  <button name="action" value="disqualify">${page.say("Disqualify")}</button>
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
