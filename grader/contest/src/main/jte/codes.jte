@import java.util.List
@import org.tilejudge.contest.model.SignInCode
@param Page page
@param SlipBatches.Batch batch
@param List<SignInCode> codes
@param String address
!{var lang = page.language();}
!{int replaced = batch.enrolled().codes().size() - codes.size();}
@template.frame(page = page, title = lang.text("contest.codes.title"), body = @`
<h1>${lang.text("contest.codes.title")}</h1>
@if(!batch.enrolled().revoked().isEmpty())
  <p id="revoked" class="outcome mixed rules">
    ${lang.text("contest.codes.revoked")}
    @for(var person : batch.enrolled().revoked())<a href="/organiser/people#p${person.number()}"><bdi>${person.name()}</bdi></a> @endfor
  </p>
@elseif(batch.enrolled().codes().isEmpty())
  <p>${lang.text("contest.codes.none-new")}</p>
@endif
@if(replaced > 0)<p class="outcome mixed rules">${lang.text("contest.codes.replaced", replaced)}</p>@endif
@if(!codes.isEmpty())
  <p class="outcome mixed rules">
    ${lang.text("contest.codes.print", page.time(batch.made().plus(SlipBatches.KEPT)))}
    <a id="sheet" href="?sheet">codes.csv</a>
  </p>
  @if(address.isEmpty())<p id="no-address" class="outcome bad rules">${lang.text("contest.codes.no-address")}</p>@endif
  <form class="row rules">
    <label>${lang.text("contest.codes.address")} <input id="address" name="address" size="36" value="${address}"></label>
    <button>${lang.text("contest.codes.set-address")}</button>
  </form>
  <ul class="slips">
    @for(var issued : codes)
      <li>
        <b><bdi>${issued.holder().name()}</bdi></b> <bdi class="note">${issued.holder().id()}</bdi>
        <code>${issued.code()}</code>
        <span class="note">${page.contest().title()}</span><br><span class="address">${address}</span>
      </li>
    @endfor
  </ul>
@endif
<p class="rules"><a href="/organiser/people">${lang.text("contest.refusal.back")}</a></p>
`)
