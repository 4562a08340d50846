@param Page page
!{var lang = page.language();}
<label>${lang.text("contest.form.encoding")}
  <select name="encoding"><option>UTF-8</option><option value="GB18030">GBK / GB18030</option></select>
</label>
