@import org.tilejudge.view.Figures
@param long count
@param long most
<td class="bar">
  <div>
    <span>${Figures.whole(count)}</span>
    <svg aria-hidden="true"><rect width="${Figures.decimal(100.0 * count / Math.max(1, most), 2)}%" height="100%"/></svg>
  </div>
</td>
