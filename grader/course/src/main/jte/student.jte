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
${PageParts.frame(lang, grade.student().toString(), CoursePages.OF_A_STUDENT, @`
<header>
  <h1>${grade.student().toString()}</h1>
  <p>${page.assignment().titleIn(lang)}</p>
  @if(!grade.student().group().isEmpty())
    <p>${lang.text("course.page.in-group", grade.student().group())}</p>
  @endif
  @if(page.showsHiddenTests())
    <p class="outcome bad">${lang.text("course.page.revealed")}</p>
  @endif
  <p id="total" class="outcome ${Tones.of(grade.verdict())}">
    @if(grade.points() != null)
      <b>${lang.text("course.page.total", grade.points(), page.assignment().points())}</b>
    @else
      <b>${lang.text("course.page.grade-not-settled-yet")}</b>
    @endif
    @if(!grade.message().isEmpty())(${grade.message().in(lang)})@endif
  </p>
</header>
@template.marks(lang, grade)
@if(!page.feedback().comments().isEmpty())
  <p><a href="#code">${lang.text("course.code.see", page.feedback().comments().size())}</a></p>
@endif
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
@for(int place = 0; place < grade.marks().size(); place++)
  !{var mark = grade.marks().get(place);}
  @if(StudentPage.hasDetail(mark))
    <section id="part-${place + 1}" class="part">
      <header>
        <h2>${mark.part().titleIn(lang)}</h2>
        <p><b>${Objects.toString(mark.points(), Grade.Status.PENDING.label().in(lang))}</b> / ${mark.part().points().toString()}</p>
      </header>
      ${StudentPage.part(page.assignment(), page.feedback(), mark, lang)}
    </section>
  @endif
@endfor
@if(!page.code().isEmpty())
  @template.sources(lang, page.code())
@endif
@if(grade.receipt() != null)
  <p id="receipt" class="note">
    ${lang.text("course.page.receipt", grade.receipt().file(), grade.receipt().submission(), Release.version(), Runtime.version())}
    @if(grade.receipt().isolation() != null)${lang.text("course.page.isolation", Texts.word(grade.receipt().isolation()))}@endif
  </p>
@endif
`)}
