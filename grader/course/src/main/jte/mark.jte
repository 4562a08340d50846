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
  <p class="note">${lang.translate(StudentPage.terms(mark.part()))}</p>
  @if(mark.verdict() != null && mark.message().contains("\n"))
    <pre>${lang.translate(mark.message())}</pre>
  @else
    <p>${PageParts.verdict(lang, mark.verdict())} <span class="lines">${lang.translate(mark.message())}</span></p>
  @endif
  @if(!mark.tests().isEmpty() && !page.isShownInFull(mark))
    <h3>${lang.say("Hidden tests")}</h3>
    <%-- Not even their names, which an instructor's own files may take from the boards. --%>
    <ol class="chips">
      @for(var test : mark.tests())
        <li>${PageParts.verdict(lang, test.verdict())} ${Figures.score(test.share())}</li>
      @endfor
    </ol>
  @endif
  ${new DiagnosisView(page.feedback().diagnosisOf(mark.part())).html(lang)}
  @for(var run : page.feedback().runsOf(mark.part()))
    <h3>${lang.translate(StudentPage.heading(run))}</h3>
    @template.tests(lang, run.problem(), run.result())
  @endfor
</section>
