// Separates the thousands of the counts under the filters, once their own features have set them.
import { find, findAll, spoken } from "../../scripts/shared/dom";
import { part } from "../picker/part";

const HIGH_AND_LOW = /^(\d+)(\d{3})$/;

part((picker) => {
  // Intl would know the sign, but its first use takes the browser tens of milliseconds.
  const pattern = find("#thousands");
  picker.on("refresh", () => {
    for (const count of findAll(".bar b")) {
      count.textContent = `${count.textContent}`.replace(HIGH_AND_LOW, spoken(pattern));
    }
  });
});
