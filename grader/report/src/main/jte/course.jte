@import java.util.Objects
@import org.tilejudge.course.marking.Grade
@import org.tilejudge.judge.internal.io.Release
@import org.tilejudge.judge.internal.io.Texts
@import org.tilejudge.report.course.ClassSummary
@import org.tilejudge.report.course.Links
@param ClassPage page
!{var book = page.book();}
@template.frame(title = book.assignment().title(), assets = Assets.of("course"), body = @`
<header>
  <h1>${book.assignment().title()}</h1>
  <p id="summary">${ClassSummary.counts(book)}. ${page.middle()}</p>
  <p class="note">
    This page is for you alone: it shows hidden tests. Hand back each student's own page from the folder
    <code>${Links.STUDENTS}</code>.
  </p>
</header>
<section>
  <h2>The class</h2>
  <div class="scroll tall" tabindex="0" role="region" aria-label="The class">
    <table id="class" class="sortable">
      <thead>
        <tr>
          <th><button type="button">Student</button></th>
          <th class="text"><button type="button">Name</button></th>
          <th><button type="button">Points</button></th>
          @for(var part : book.assignment().parts())
            <th title="${part.title()}"><button type="button">${part.id()} /${part.points().toString()}</button></th>
          @endfor
          <th><button type="button">Days late</button></th>
          <th><button type="button">Status</button></th>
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
                @template.verdict(mark.verdict())
                <span class="figure">${Objects.toString(mark.points(), "")}</span>
              </td>
            @endfor
            <td>@if(grade.receipt() != null && grade.receipt().daysLate() > 0)${grade.receipt().daysLate()}@endif</td>
            <td class="${grade.status() == Grade.Status.GRADED ? "note" : "open"}">${Texts.word(grade.status())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@template.attention(page)
@template.spread(page)
<p class="note">Graded by tilejudge ${Release.version()} on JDK ${Runtime.version().toString()}.</p>
`)
