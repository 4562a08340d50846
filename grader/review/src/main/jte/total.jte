@param DeskPage page
@param StudentStatus status
!{var grade = status.grade();}
<span id="total" class="${grade.points() == null ? "unsettled" : null}">
  @if(grade.points() == null)<span class="open">${status.classScreen().status(grade).in(page.language())}</span>@endif
  <b>${grade.soFar().toString()}</b> / ${page.course().assignment().points().toString()}
</span>
