@import org.tilejudge.course.feedback.FeedbackZip
@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@param Language lang
@param ClassPage page
!{int reached = page.book().grades().size() - page.leftOut().size();}
<section id="hand-back">
  <h2>${lang.text("course.feedback.heading")}</h2>
  @if(reached > 0)
    <p><a href="${FeedbackZip.FILE}">${FeedbackZip.FILE}</a> ${lang.text("course.feedback.reaches", reached, page.book().grades().size())}</p>
  @else
    <p>${lang.text("course.feedback.nobody", FeedbackZip.FILE)}</p>
  @endif
  @for(var reason : page.leftOutByReason().entrySet())
    <details open="${reason.getValue().size() <= 10}">
      <summary>${lang.text("course.feedback.left-out", reason.getValue().size(), reason.getKey())}</summary>
      <ul>
        @for(var each : reason.getValue())
          <li><a href="${Links.student(each.student())}">${each.student().toString()}</a></li>
        @endfor
      </ul>
    </details>
  @endfor
</section>
