// Dialogs that Back closes, as do their button, Escape and a press outside.

function closeFromOutside({ target }: Event): void {
  if (target instanceof HTMLDialogElement) target.close();
}

function leaveHistory({ target }: Event): void {
  const dialog = target as HTMLDialogElement;
  if (!dialog.open && history.state === dialog.id) history.back();
}

export function openDialog(dialog: HTMLDialogElement): void {
  if (dialog.open) return;
  history.pushState(dialog.id, "");
  dialog.showModal();
  addEventListener("popstate", () => dialog.close(), { once: true });
  dialog.addEventListener("click", closeFromOutside);
  dialog.addEventListener("close", leaveHistory);
}
