@import java.util.Objects
@import org.tilejudge.course.marking.Grade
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
  @if(!grade.student().group().isEmpty())
    <p>${lang.text("course.page.in-group", grade.student().group())}</p>
  @endif
  @if(page.showsHiddenTests())
    <p class="outcome bad">${lang.text("course.page.revealed")}</p>
  @endif
  <p id="total" class="outcome ${Tones.of(grade.verdict())}">
    @if(grade.points() != null)
      ${lang.text("course.page.total", grade.points(), page.assignment().points())}
    @else
      <b>${lang.text("course.page.grade-not-settled-yet")}</b>
    @endif
    @if(!grade.message().isEmpty())(${grade.message().in(lang)})@endif
  </p>
</header>
<div class="scroll">
  <table id="marks" class="wraps">
    <thead><tr><th>${lang.text("course.page.part")}</th><th>${lang.text("course.page.verdict")}</th><th>${lang.text("course.page.points")}</th></tr></thead>
    <tbody>
      @for(var mark : grade.marks())
        <tr>
          <th>${mark.part().title()}</th>
          <td>${PageParts.verdict(lang, mark.verdict())}</td>
          <td>${Objects.toString(mark.points(), Grade.Status.PENDING.label().in(lang))} / ${mark.part().points().toString()}</td>
        </tr>
      @endfor
      @for(var adjustment : grade.adjustments())
        <tr><th>${adjustment.reason().in(lang)}</th><td></td><td>${adjustment.change().signed()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(!page.feedback().findings().isEmpty())
  <section id="structure">
    <h2>${lang.text("course.rules")}</h2>
    <ul>
      @for(var finding : page.feedback().findings())
        <li>${finding.located().in(lang)}</li>
      @endfor
    </ul>
  </section>
@endif
@for(var mark : grade.marks())
  @if(!mark.explanation().isEmpty())
    @template.mark(lang, page, mark)
  @endif
@endfor
@if(grade.receipt() != null)
  <p id="receipt" class="note">
    ${lang.text("course.page.receipt", grade.receipt().file(), grade.receipt().submission(), Release.version(), Runtime.version())}
    @if(grade.receipt().isolation() != null)${lang.text("course.page.isolation", Texts.word(grade.receipt().isolation()))}@endif
  </p>
@endif
`)}
