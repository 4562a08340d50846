@import org.tilejudge.course.marking.Mark
@import org.tilejudge.hints.view.DiagnosisView
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param StudentPage page
@param Mark mark
<section>
  <h2>${mark.part().title()}</h2>
  <p class="note">${StudentPage.terms(mark.part()).in(lang)}</p>
  @if(mark.verdict() != null && mark.message().in(lang).contains("\n"))
    <pre>${mark.message().in(lang)}</pre>
  @else
    <p>${PageParts.verdict(lang, mark.verdict())} <span class="lines">${mark.message().in(lang)}</span></p>
  @endif
  @if(mark.override() != null)
    <p>${lang.text("course.mark.overridden", mark.override().override().reason())}</p>
  @endif
  @if(mark.entry() != null)
    <p class="note">${StudentPage.entry(mark).in(lang)}</p>
  @endif
  ${PageParts.excerpt(lang.text("course.page.run"), StudentPage.howItWasCalled(mark))}
  @if(!mark.tests().isEmpty() && !page.isShownInFull(mark))
    <h3>${lang.text("course.page.hidden-tests")}</h3>
    <%-- Not even their names, unless the instructor says so. A file's name may spell its board. --%>
    <ol class="${mark.tests().get(0).disclosed().isEmpty() ? "chips" : "disclosed"}">
      @for(var test : mark.tests())
        <li>${PageParts.verdict(lang, test.verdict())} ${test.disclosed().isEmpty() ? Figures.score(test.share()) : test.disclosed().in(lang)}</li>
      @endfor
    </ol>
  @endif
  ${new DiagnosisView(page.feedback().diagnosisOf(mark.part())).html(lang)}
  @for(var run : page.feedback().runsOf(mark.part()))
    <h3>${StudentPage.heading(run).in(lang)}</h3>
    @template.tests(lang, run.problem(), run.result())
  @endfor
</section>
