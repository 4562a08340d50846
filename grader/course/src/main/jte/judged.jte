@import java.util.Objects
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param PartDetail detail
!{var mark = detail.mark();}
!{var failure = detail.firstFailure().orElse(null);}
<div class="detail">
  @if(mark.message().in(lang).contains("\n"))
    <p>${PageParts.verdictInWords(lang, mark.verdict())}</p>
    <pre>${mark.message().in(lang)}</pre>
  @else
    <p>${PageParts.verdictInWords(lang, mark.verdict())} ${mark.message().in(lang)}</p>
  @endif
  @if(mark.override() != null)
    <p class="lines">${lang.text("course.mark.overridden", mark.override().override().reason())}</p>
  @endif
  <p class="note">${detail.terms().in(lang)}@if(mark.entry() != null) ${detail.entry().in(lang)}@endif</p>
  @if(failure != null)
    <div class="failure">
      <h3>${lang.text("view.failure", failure.result().name())}</h3>
      <p>${PageParts.verdictInWords(lang, failure.result().verdict())} <span class="lines">${failure.result().explanation().in(lang)}</span></p>
      @template.asked(lang, failure.failingBoard().orElseThrow(), failure.hasSeveralBoards())
      ${PageParts.excerpt(lang.text("course.page.trace"), failure.result().trace())}
    </div>
  @endif
  ${detail.hints(lang)}
  ${PageParts.excerpt(lang.text("course.page.run"), detail.howItWasCalled())}
  @if(!mark.tests().isEmpty() && !detail.isShownInFull())
    <h3>${lang.text("course.page.hidden-tests")}</h3>
    <%-- Not even their names, unless the instructor says so. A file's name may spell its board. --%>
    <ol class="${mark.tests().get(0).disclosed().isEmpty() ? "chips" : "disclosed"}">
      @for(var test : mark.tests())
        <li>${PageParts.verdictInWords(lang, test.verdict())} ${test.disclosed().isEmpty() ? Figures.percent(test.share()) : test.disclosed().in(lang)}</li>
      @endfor
    </ol>
  @endif
  @for(var run : detail.runs())
    <h3>${detail.heading(run).in(lang)}</h3>
    @template.tests(lang, run, Objects.isNull(failure))
  @endfor
</div>
