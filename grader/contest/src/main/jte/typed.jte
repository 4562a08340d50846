@param Page page
@param String text
@if(!text.isBlank())
  <label>${page.language().text("contest.refusal.typed")}
    <textarea id="typed" class="code" rows="10" readonly>${"\n" + text}</textarea>
  </label>
@endif
