@import org.tilejudge.course.intake.Attempt
@param DeskPage page
@param Attempt attempt
!{var lang = page.language();}
<form class="owner row" action="${page.url("/owner")}">
  <input type="hidden" name="seen" value="${page.seen()}">
  <input type="hidden" name="attempt" value="${UrlKeys.of(attempt)}">
  <label class="spacer">${lang.text("review.owner.whose")}<input name="student" list="students" required autocomplete="off"></label>
  <button>${lang.text("review.owner.match")}</button>
  <button name="remove" value="yes" formnovalidate>${lang.text("review.owner.nobodys")}</button>
</form>
