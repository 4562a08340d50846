@import java.util.Objects
@import org.tilejudge.course.marking.Grade
@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@import org.tilejudge.message.Message
@import org.tilejudge.support.Release
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ClassPage page
!{var book = page.book();}
!{boolean hasGroups = page.hasGroups();}
${PageParts.frame(lang, book.assignment().titleIn(lang), CoursePages.OF_THE_CLASS, @`
<header>
  <h1>${book.assignment().titleIn(lang)}</h1>
  <p id="summary">${page.summary().in(lang)}</p>
  <p class="note">
    ${lang.text("course.page.private", Links.STUDENTS)}
  </p>
</header>
<section>
  <h2>${lang.text("course.page.class")}</h2>
  <div class="scroll tall" tabindex="0" role="region" aria-label="${lang.text("course.page.class")}">
    <table id="class" class="sortable">
      <thead>
        <tr>
          <th><button type="button">${lang.text("course.page.student")}</button></th>
          <th class="text"><button type="button">${lang.text("course.page.name")}</button></th>
          @if(hasGroups)<th class="text"><button type="button">${lang.text("course.notice.group")}</button></th>@endif
          <th><button type="button">${lang.text("course.page.points")}</button></th>
          @for(var part : book.assignment().parts())
            <th title="${part.titleIn(lang)}"><button type="button">${part.id()} /${part.points().toString()}</button></th>
          @endfor
          <th><button type="button">${lang.text("course.page.days-late")}</button></th>
          <th><button type="button">${lang.text("course.page.status")}</button></th>
        </tr>
      </thead>
      <tbody>
        @for(var grade : book.grades())
          <tr>
            <th><a href="${Links.student(grade.student())}">${grade.student().id()}</a></th>
            <td class="text">${grade.student().name()}</td>
            @if(hasGroups)<td class="text">${grade.student().group()}</td>@endif
            <td data-key="${Objects.toString(grade.points(), "")}"><b>${Objects.toString(grade.points(), "")}</b>@template.overridden(lang, grade.override())</td>
            @for(var mark : grade.marks())
              <td data-key="${Objects.toString(mark.points(), "")}">
                ${PageParts.verdict(lang, mark.verdict())}
                <span class="figure">${Objects.toString(mark.points(), "")}@template.overridden(lang, mark.override())</span>
              </td>
            @endfor
            <td>@if(grade.receipt() != null && grade.receipt().daysLate() > 0)${grade.receipt().daysLate()}@endif</td>
            <td class="${grade.status() == Grade.Status.GRADED ? "note" : "open"}">${grade.overrides().isEmpty() || grade.points() == null ? grade.status().label().in(lang) : lang.text("course.page.overridden")}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@template.changes(lang, book, Message.of("course.changes"), Object::toString)
@template.attention(lang, page)
@template.handBack(lang, page)
@template.overrides(lang, page)
@template.spread(lang, page)
<p class="note">${lang.text("course.page.graded-by-tilejudge-jdk", Release.version(), Runtime.version())}</p>
`)}
