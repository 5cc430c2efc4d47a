// Ending a process's descendants, even those that left its group or session.
#ifndef CLASSROOM_MARKING_ORPHANS_H
#define CLASSROOM_MARKING_ORPHANS_H

// From now on a descendant whose parent dies becomes a child of this process.
void orphans_adopt(void);

// Kills this process's own children, and no other process, until it has none.
void orphans_end(void);

#endif
