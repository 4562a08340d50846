@import org.tilejudge.course.grading.GradeChange
@import org.tilejudge.message.Language
@param Language lang
@param ClassPage page
@if(!page.book().changes().isEmpty())
  <section id="changes">
    <h2>${lang.text("course.changes")}</h2>
    <div class="scroll tall" tabindex="0" role="region" aria-label="${lang.text("course.changes")}">
      <table>
        <thead>
          <tr>
            <th>${lang.text("course.page.student")}</th>
            <th>${lang.text("course.page.old")}</th>
            <th>${lang.text("course.page.new")}</th>
            <th class="text">${lang.text("course.page.against")}</th>
            <th class="text">${lang.text("course.page.cause")}</th>
          </tr>
        </thead>
        <tbody>
          @for(var change : page.book().changes())
            <tr class="${change.direction() == GradeChange.Direction.LOWERED ? "lowered" : null}">
              <th>${change.student().toString()}</th>
              <td>${change.before().in(lang)}</td>
              <td class="new">${change.after().in(lang)}</td>
              <td class="text">${change.against().label().in(lang)}</td>
              <td class="text cause">${change.cause().in(lang)}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
