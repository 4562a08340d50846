@import java.util.List
@param DeskPage page
@param MarkForm form
!{var lang = page.language();}
!{var holders = form.holders();}
<details class="edit-rubric">
  <summary>${lang.text("review.rubric.edit")} <kbd>a</kbd></summary>
  <p class="note">${lang.text("review.rubric.effect")}</p>
  @for(var item : form.rubric().items())
    !{var those = holders.getOrDefault(item.id(), List.of());}
    <form class="row" action="${page.url("/rubric")}" autocomplete="off">
      <input type="hidden" name="seen" value="${page.seen()}">
      <input type="hidden" name="part" value="${form.part().id()}">
      <input type="hidden" name="item" value="${item.id()}">
      <input name="text" class="spacer" value="${item.text()}" required maxlength="300" aria-label="${lang.text("review.rubric.item")}">
      <input name="points" size="3" value="${item.points().toString()}" required aria-label="${lang.text("course.page.points")}">
      <button>${lang.text("review.save")}</button>
      <button name="remove" value="yes" aria-label="${lang.text("review.remove")}" title="${lang.text("review.remove")}">✕</button>
      <details class="holders">
        <summary>${lang.text("review.rubric.holders", those.size())}</summary>
        @for(var holder : those)<a href="${page.url(holder)}">${page.name(holder)}</a> @endfor
      </details>
    </form>
  @endfor
  <form class="row add" action="${page.url("/rubric")}" autocomplete="off">
    <input type="hidden" name="seen" value="${page.seen()}">
    <input type="hidden" name="part" value="${form.part().id()}">
    <input name="text" class="spacer" required maxlength="300" placeholder="${lang.text("review.rubric.new")}" aria-label="${lang.text("review.rubric.new")}">
    <input name="points" size="3" required placeholder="-2" aria-label="${lang.text("course.page.points")}">
    <button>${lang.text("review.rubric.add")}</button>
  </form>
</details>
