@import java.util.Objects
@import org.tilejudge.course.marking.Grade
@import org.tilejudge.course.view.ClassSummary
@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@import org.tilejudge.support.Release
@import org.tilejudge.support.Texts
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ClassPage page
!{var book = page.book();}
${PageParts.frame(lang, book.assignment().title(), CoursePages.assets("course"), @`
<header>
  <h1>${book.assignment().title()}</h1>
  <p id="summary">${lang.translate(ClassSummary.counts(book, lang) + ". " + page.middle())}</p>
  <p class="note">
    ${lang.say("This page is for you alone: it shows hidden tests. Hand back each student's own page from the folder {0}.", Links.STUDENTS)}
  </p>
</header>
<section>
  <h2>${lang.say("The class")}</h2>
  <div class="scroll tall" tabindex="0" role="region" aria-label="${lang.say("The class")}">
    <table id="class" class="sortable">
      <thead>
        <tr>
          <th><button type="button">${lang.say("Student")}</button></th>
          <th class="text"><button type="button">${lang.say("Name")}</button></th>
          <th><button type="button">${lang.say("Points")}</button></th>
          @for(var part : book.assignment().parts())
            <th title="${part.title()}"><button type="button">${part.id()} /${part.points().toString()}</button></th>
          @endfor
          <th><button type="button">${lang.say("Days late")}</button></th>
          <th><button type="button">${lang.say("Status")}</button></th>
        </tr>
      </thead>
      <tbody>
        @for(var grade : book.grades())
          <tr>
            <th><a href="${Links.student(grade.student())}">${grade.student().id()}</a></th>
            <td class="text">${grade.student().name()}</td>
            <td><b>${Objects.toString(grade.points(), "")}</b></td>
            @for(var mark : grade.marks())
              <td data-key="${Objects.toString(mark.points(), "")}">
                ${PageParts.verdict(lang, mark.verdict())}
                <span class="figure">${Objects.toString(mark.points(), "")}</span>
              </td>
            @endfor
            <td>@if(grade.receipt() != null && grade.receipt().daysLate() > 0)${grade.receipt().daysLate()}@endif</td>
            <td class="${grade.status() == Grade.Status.GRADED ? "note" : "open"}">${lang.translate(Texts.word(grade.status()))}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@template.attention(lang, page)
@template.spread(lang, page)
<p class="note">${lang.say("Graded by tilejudge {0} on JDK {1}.", Release.version(), Runtime.version())}</p>
`)}
