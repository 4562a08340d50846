@import java.util.List
@param DeskPage page
@param StudentStatus status
!{var history = status.history();}
<section id="history" hidden="${history.isEmpty()}">
  <h2>${page.language().text("review.history")}</h2>
  @for(var logged : history)@template.logged(page, logged, List.of())@endfor
</section>
