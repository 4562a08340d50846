@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@param Language lang
@param ClassPage page
@if(!page.overridden().isEmpty())
  <section id="overrides">
    <h2>${lang.text("course.page.overrides")}</h2>
    <ul>
      @for(var grade : page.overridden())
        @for(var applied : grade.overrides())
          <li><a href="${Links.student(grade.student())}">${grade.student().toString()}</a>: ${applied.summary().in(lang)}</li>
        @endfor
      @endfor
    </ul>
  </section>
@endif
