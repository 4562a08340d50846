@import java.util.List
@import org.tilejudge.contest.model.SignInCode
@param Page page
@param List<SignInCode> passes
@param String address
@param String sheet
@template.frame(page = page, title = page.say("Codes"), body = @`
<h1>${page.say("Codes")}</h1>
@if(passes.isEmpty())
  <p>${page.say("They were all here already, and keep their codes.")}</p>
@else
  <p class="outcome mixed rules">
    ${page.say("Print this page or save the sheet now. The codes aren't kept, and can't be shown again.")}
    <a id="sheet" download="codes.csv" href="data:text/csv;base64,${sheet}">codes.csv</a>
  </p>
  <ul class="slips">
    @for(var pass : passes)
      <li>
        <b><bdi>${pass.holder().name()}</bdi></b> <bdi class="note">${pass.holder().id()}</bdi>
        <code>${pass.code()}</code>
        <span class="note">${page.contest().title()} · ${address}</span>
      </li>
    @endfor
  </ul>
@endif
`)
