
      export interface PossibleTypesResultData {
        possibleTypes: {
          [key: string]: string[]
        }
      }
      const result: PossibleTypesResultData = {
  "possibleTypes": {
    "Node": [
      "Entity",
      "User"
    ],
    "Target": [
      "Entity",
      "User"
    ]
  }
};
      export default result;
    