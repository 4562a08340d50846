@import java.util.Objects
@import org.tilejudge.message.Language
@import org.tilejudge.support.Release
@import org.tilejudge.support.Texts
@import org.tilejudge.view.page.PageParts
@import org.tilejudge.view.page.Tones
@param Language lang
@param StudentPage page
!{var grade = page.feedback().grade();}
${PageParts.frame(lang, grade.student().toString(), CoursePages.assets("course"), @`
<header>
  <h1>${grade.student().toString()}</h1>
  <p>${page.assignment().title()}</p>
  @if(page.showsHiddenTests())
    <p class="outcome bad">${lang.say("This page shows hidden tests.")}</p>
  @endif
  <p id="total" class="outcome ${Tones.of(grade.verdict())}">
    @if(grade.points() != null)
      ${lang.say("{#0} of {#1} points", grade.points(), page.assignment().points())}
    @else
      <b>${lang.say("The grade is not settled yet")}</b>
    @endif
    @if(!grade.message().isEmpty())(${lang.translate(grade.message())})@endif
  </p>
</header>
<div class="scroll">
  <table id="marks" class="wraps">
    <thead><tr><th>${lang.say("Part")}</th><th>${lang.say("Verdict")}</th><th>${lang.say("Points")}</th></tr></thead>
    <tbody>
      @for(var mark : grade.marks())
        <tr>
          <th>${mark.part().title()}</th>
          <td>${PageParts.verdict(lang, mark.verdict())}</td>
          <td>${Objects.toString(mark.points(), lang.say("pending"))} / ${mark.part().points().toString()}</td>
        </tr>
      @endfor
      @for(var adjustment : grade.adjustments())
        <tr><th>${lang.translate(adjustment.reason())}</th><td></td><td>${adjustment.change().signed()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(!page.feedback().findings().isEmpty())
  <section id="structure">
    <h2>${lang.say("The template's rules")}</h2>
    <ul>
      @for(var finding : page.feedback().findings())
        <li>${lang.translate(finding.toString())}</li>
      @endfor
    </ul>
  </section>
@endif
@for(var mark : grade.marks())
  @if(!mark.message().isEmpty())
    @template.mark(lang, page, mark)
  @endif
@endfor
@if(grade.receipt() != null)
  <p id="receipt" class="note">
    ${lang.say("Graded: {0}, SHA-256 {1}, by tilejudge {2} on JDK {3}.", grade.receipt().file(), grade.receipt().submission(), Release.version(), Runtime.version())}
    @if(grade.receipt().isolation() != null)${lang.say("It ran with isolation {0}.", Texts.word(grade.receipt().isolation()))}@endif
  </p>
@endif
`)}
