@import java.util.List
@import org.tilejudge.contest.model.SignInCode
@param Page page
@param List<SignInCode> codes
@param String address
@param String sheet
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.codes.title"), body = @`
<h1>${lang.text("contest.codes.title")}</h1>
@if(codes.isEmpty())
  <p>${lang.text("contest.codes.none-new")}</p>
@else
  <p class="outcome mixed rules">
    ${lang.text("contest.codes.print")}
    <a id="sheet" download="codes.csv" href="data:text/csv;base64,${sheet}">codes.csv</a>
  </p>
  <ul class="slips">
    @for(var issued : codes)
      <li>
        <b><bdi>${issued.holder().name()}</bdi></b> <bdi class="note">${issued.holder().id()}</bdi>
        <code>${issued.code()}</code>
        <span class="note">${page.contest().title()} · ${address}</span>
      </li>
    @endfor
  </ul>
@endif
`)
